@echo off
rem Starts Unpuzzle from its distribution: bin, lib and plugins. JAVA_OPTS reaches the JVM and has the last word.
setlocal
for %%H in ("%~dp0..") do set "UNPUZZLE_HOME=%%~fH"
set "UNPUZZLE_JAVA=java"
if defined JAVA_HOME set "UNPUZZLE_JAVA=%JAVA_HOME%\bin\java.exe"

rem Only a Java of 17 or newer has this package.
"%UNPUZZLE_JAVA%" --describe-module java.base 2>nul | findstr /c:"exports java.util.random" >nul
if errorlevel 1 (
  echo error: Unpuzzle needs Java 17 or newer; install one, or set JAVA_HOME to it 1>&2
  exit /b 4
)

"%UNPUZZLE_JAVA%" -Xlog:disable -Xlog:all=error:stderr -XX:+DisplayVMOutputToStderr -XX:MaxRAMPercentage=75 -XX:-UsePerfData ^
  -XX:FreqInlineSize=100 -XX:InlineSmallCode=600 %JAVA_OPTS% "-Dunpuzzle.home=%UNPUZZLE_HOME%" --module-path "%UNPUZZLE_HOME%\lib" ^
  --add-modules ALL-DEFAULT --module unpuzzle.launcher/unpuzzle.launcher.Main %*
exit /b %errorlevel%
