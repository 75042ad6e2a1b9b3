gardenling_embed(audio sounds.txt sounds_text.hpp kSoundsText COMPACT)
