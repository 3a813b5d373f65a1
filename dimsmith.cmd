@echo off
rem Builds what is out of date, then starts Dimsmith.
setlocal
set "ROOT=%~dp0"
for %%F in (java.exe) do set "JAVA=%%~$PATH:F"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
if not exist "%JAVA%" (
  echo Dimsmith needs JDK 25 or later, but java.exe was not found. Set JAVA_HOME to a JDK. 1>&2
  exit /b 1
)
set "JAR=%ROOT%app\target\dimsmith.jar"
set "ARCHIVE=%ROOT%app\target\dimsmith.jsa"
set "BUILT=%ROOT%app\target\built"
set "SPARK=%ROOT%spark\target\dimsmith-spark.jar"
set "MODULES=-pl app"
if exist "%SPARK%" set "MODULES=-Pspark -pl app,spark"
set "SOURCES=%TEMP%\dimsmith-sources-%RANDOM%%RANDOM%"

rem Asking a JDK for its version is slow, so it is asked only when java.exe differs from the last start's.
for %%F in ("%JAVA%") do set "JDK=%%~tF %%~zF"
set "ARCHIVE_JDK="
if exist "%ARCHIVE%.jdk" set /p ARCHIVE_JDK=<"%ARCHIVE%.jdk"
if "%JDK%"=="%ARCHIVE_JDK%" goto compare
call :check_java
if errorlevel 1 exit /b 1

:compare
rem cmd cannot ask which file is newer, so a list of times and sizes is compared with the last build's.
call :list >"%SOURCES%"
fc /b "%SOURCES%" "%BUILT%" >nul 2>&1
set "STALE=%ERRORLEVEL%"
del "%SOURCES%"
if "%STALE%"=="0" goto archive

for %%F in (mvn.cmd) do set "MAVEN=%%~$PATH:F"
if not defined MAVEN (
  echo Dimsmith needs Maven 3.10 or later to build, but mvn.cmd is not on the PATH. 1>&2
  exit /b 1
)
echo Building Dimsmith... 1>&2
del "%ARCHIVE%.jdk" 2>nul
call mvn -q -B -f "%ROOT%pom.xml" %MODULES% -am -Dmaven.test.skip package <nul 1>&2
if errorlevel 1 exit /b 1
call :list >"%BUILT%"
set "ARCHIVE_JDK="

:archive
rem The class archive fits one build and one JDK, and is made in the background. Until it exists, starts are slower.
if "%JDK%"=="%ARCHIVE_JDK%" goto start
del /f "%ARCHIVE%" "%ARCHIVE%.part" 2>nul
"%JAVA%" -cp "%JAR%" org.dimsmith.app.ClassArchiveBuilder --background "%ROOT%app\jvm.options" "%ARCHIVE%"
>"%ARCHIVE%.jdk" echo %JDK%

:start
"%JAVA%" "@%ROOT%app\jvm.options" "-XX:SharedArchiveFile=%ARCHIVE%" "-Ddimsmith.spark=%SPARK%" %DIMSMITH_JAVA_OPTS% -jar "%JAR%" %*
exit /b %ERRORLEVEL%

:check_java
"%JAVA%" -version 2>"%SOURCES%"
set "VERSION=0"
for /f "usebackq tokens=2,3" %%A in ("%SOURCES%") do if "%%A"=="version" set "VERSION=%%~B"
del "%SOURCES%"
for /f "delims=.-+" %%A in ("%VERSION%") do set "MAJOR=%%A"
if %MAJOR% LSS 25 (
  echo Dimsmith needs JDK 25 or later, but "%JAVA%" is version %VERSION%. Set JAVA_HOME to a newer JDK. 1>&2
  exit /b 1
)
exit /b 0

:list
pushd "%ROOT%"
for %%F in (pom.xml app\jvm.options engine\pom.xml app\pom.xml app\target\dimsmith.jar) do echo "%%~tzF %%F"
for /r engine\src\main %%F in (*) do echo "%%~tzF %%F"
for /r app\src\main %%F in (*) do echo "%%~tzF %%F"
for /r src-resources %%F in (*) do echo "%%~tzF %%F"
for /r spark\src\main %%F in (*) do echo "%%~tzF %%F"
for /r icons %%F in (*) do echo "%%~tzF %%F"
popd
exit /b 0
