@echo off
setlocal
rem Set up whatever is missing, then start the game: scripts\play [game flags]
call "%~dp0launch.cmd" play %*
if %errorlevel% equ 0 exit /b 0
set "status=%errorlevel%"
rem After a double click, the window would close before the reason could be read.
if "%~1"=="" pause
exit /b %status%
