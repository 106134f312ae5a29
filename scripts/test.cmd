@echo off
rem Set up whatever is missing, then run the tests: scripts\test [--quick] [pytest arguments]
call "%~dp0launch.cmd" test %*
