gardenling_embed(graph pets/built-in.json built_in_text.hpp kBuiltInText COMPACT)
