@rem Make .venv and install the project with the extras named, unless that is already done.
@"%~dp0bootstrap.cmd" venv %*
