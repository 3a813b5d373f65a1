@echo off
rem Starts an installed or unpacked Dimsmith on the Java runtime that came with it.
setlocal
for %%F in ("%~dp0..") do set "APP=%%~fF"
set "JAVA=%APP%\..\runtime\bin\java.exe"

rem A class archive holds only for the build and the folder it was made in, which its name therefore gives.
rem The first start has it made in the background. Until it exists, starts are slower.
set /p BUILD=<"%APP%\build"
set "CACHE=%LOCALAPPDATA%\Dimsmith\classes\%APP::=%"
set "ARCHIVE=%CACHE%\%BUILD%.jsa"
if not exist "%ARCHIVE%.tried" (
  mkdir "%CACHE%" 2>nul
  del /f /q "%CACHE%\*.jsa*" 2>nul
  type nul >"%ARCHIVE%.tried"
  "%JAVA%" -cp "%APP%\dimsmith.jar" org.dimsmith.app.ClassArchiveBuilder --background "%APP%\jvm.options" "%ARCHIVE%"
)
"%JAVA%" "@%APP%\jvm.options" "-XX:SharedArchiveFile=%ARCHIVE%" %DIMSMITH_JAVA_OPTS% -jar "%APP%\dimsmith.jar" %*
