@rem Hand the arguments to cardnight; with none, run the bot.
@"%~dp0bootstrap.cmd" run %*
