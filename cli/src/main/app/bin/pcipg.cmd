@echo off
rem Starts pcipg. JAVA_HOME chooses the Java, and JAVA_OPTS adds options to it. The jar adds its own.
setlocal
set "PCIPG_JAVA=%JAVA_HOME%\bin\java.exe"
if not defined JAVA_HOME for %%j in (java.exe) do set "PCIPG_JAVA=%%~$PATH:j"
if not exist "%PCIPG_JAVA%" (
    echo pcipg: needs Java 17 or later, and java.exe was not found. Install it, or set JAVA_HOME 1>&2
    exit /b 1
)
"%PCIPG_JAVA%" %JAVA_OPTS% -jar "%~dp0..\lib\pcipg.jar" %*
exit /b %ERRORLEVEL%
