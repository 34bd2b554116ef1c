"""What each subcommand of `igor` does."""

import discord

# Igor never joins a voice channel, so the libraries for that are not missed.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
