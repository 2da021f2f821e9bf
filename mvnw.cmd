@echo off
rem Runs the installed Maven when it is 3.8.7 or later, and otherwise a pinned one that it downloads.
setlocal
call mvn -B --version 2>nul | findstr /r /c:"Apache Maven 3\.8\.[7-9]" /c:"Apache Maven 3\.9\." /c:"Apache Maven 3\.[1-9][0-9]" /c:"Apache Maven [4-9]\." >nul
if errorlevel 1 goto pinned
call mvn %*
exit /b %errorlevel%

:pinned
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
set "PINNED="
for /f "usebackq delims=" %%h in (`call "%JAVA%" "%~dp0.mvn\FetchMaven.java"`) do set "PINNED=%%h"
if not defined PINNED exit /b 1
call "%PINNED%\bin\mvn.cmd" %*
exit /b %errorlevel%
