@echo off
rem Double-click this to play on Windows.
setlocal
set LEAP_FRACTAL_LAUNCHER=1
set status=1
if not exist "%~dp0main.py" goto zipped

rem Each Python is tried first: it may be too old, or only a stand-in that leads to the Store.
set "new_enough=import sys; sys.exit(min(sys.version_info[:2], (3, 11)) != (3, 11))"
set "python=py -3"
call %python% -c "%new_enough%" >nul 2>nul
if "%errorlevel%"=="0" goto play
set "python=python"
call %python% -c "%new_enough%" >nul 2>nul
if "%errorlevel%"=="0" goto play
set "python=python3"
call %python% -c "%new_enough%" >nul 2>nul
if "%errorlevel%"=="0" goto play
echo Leap Fractal needs Python 3.11 or newer. Get it from python.org,
echo or see README.md for a download of the game that needs no Python.
goto end

:zipped
echo main.py is not beside this file. Unzip the whole folder first, with Extract All.
goto end

:play
call %python% "%~dp0main.py" %*
set status=%errorlevel%

:end
rem A double-click's console would vanish before the reason could be read.
if not "%status%"=="0" if "%~1"=="" pause
exit /b %status%
