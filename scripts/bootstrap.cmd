@echo off
rem Start bootstrap.py on any Python. It then chooses the one for .venv.
setlocal
set "python=py -3"
%python% -c "import sys; sys.exit(sys.version_info < (3, 8))" >nul 2>nul && goto found
set "python=python"
%python% -c "import sys; sys.exit(sys.version_info < (3, 8))" >nul 2>nul && goto found
echo cardnight needs Python 3.11 or newer: https://www.python.org/downloads/ 1>&2
exit /b 1

:found
rem The failed goto ends the batch file first, so that Ctrl+C does not ask "Terminate batch job?".
endlocal & goto #_undefined_# 2>nul || title %COMSPEC% & %python% "%~dp0bootstrap.py" %*
