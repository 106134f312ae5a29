@echo off
rem Build dist\OldMaid-Setup.exe: scripts\build-app [PyInstaller options]
call "%~dp0launch.cmd" build-app %*
