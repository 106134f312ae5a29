@echo off
rem Called by the other scripts: runs launch.py with a Python that is new enough.
setlocal
set "new_enough=import sys; sys.exit(sys.version_info < (3, 11))"
set "python=python"
%python% -c "%new_enough%" >nul 2>&1
if %errorlevel% equ 0 goto found
set "python=py -3"
%python% -c "%new_enough%" >nul 2>&1
if %errorlevel% equ 0 goto found
echo Old Maid needs Python 3.11 or newer, and none was found. Install it and try again. 1>&2
exit /b 1

:found
%python% "%~dp0launch.py" %*
exit /b %errorlevel%
