@echo off
rem Set up whatever is missing, then start the game: scripts\play [game flags]
call "%~dp0launch.cmd" play %*
