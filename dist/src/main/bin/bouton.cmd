@echo off
rem Runs Bouton from its release folder. JAVA_OPTS goes to the JVM.
rem The shell drops a bare caret, so write powers in quotes: bouton solve "2^64"
setlocal
set "BOUTON_JAVA=java"
if defined JAVA_HOME set "BOUTON_JAVA=%JAVA_HOME%\bin\java"
"%BOUTON_JAVA%" -Xlog:disable %JAVA_OPTS% -jar "%~dp0..\lib\bouton.jar" %*
exit /b %ERRORLEVEL%
