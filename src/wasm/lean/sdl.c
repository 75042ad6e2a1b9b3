// SDL2 cut down to what the renderer needs: surfaces, rectangles, fills, plain copies, and blits from a
// palette to 32 bits. Any other blit traps, so that it cannot go unseen.

#define SDL_LEAN_AND_MEAN 1
#define SDL_HAVE_BLIT_1 1
#include "SDL_internal.h"

#include "SDL.h"

// Nothing reads SDL's error text, and formatting it would bring in printf.
#define SDL_SetError(...) (-1)
#define SDL_Error(code) (-1)

// There is one thread.
#define SDL_AtomicLock(lock) ((void)(lock))
#define SDL_AtomicUnlock(lock) ((void)(lock))

#define SDL_malloc malloc
#define SDL_calloc calloc
#define SDL_free free
#define SDL_SIMDAlloc malloc
#define SDL_SIMDFree free
#undef SDL_memcpy
#undef SDL_memmove
#undef SDL_memset
#undef SDL_memcmp
#define SDL_memcpy memcpy
#define SDL_memmove memmove
#define SDL_memset memset
#define SDL_memcmp memcmp

#include "SDL_list.c"
#include "video/SDL_blit.c"
#include "video/SDL_blit_copy.c"
#include "video/SDL_fillrect.c"
#include "video/SDL_pixels.c"
#include "video/SDL_rect.c"
#include "video/SDL_surface.c"

// SDL's own chooser names every blitter, and so would keep them all in the file.
#define SDL_CalculateBlit1 chooseAmongAllBlitters
#include "video/SDL_blit_1.c"
#undef SDL_CalculateBlit1

SDL_BlitFunc SDL_CalculateBlit1(SDL_Surface* surface) {
  if (surface->map->info.flags != 0 || surface->map->dst->format->BytesPerPixel != 4) __builtin_trap();
  return Blit1to4;
}

void SDL_Blit_Slow(SDL_BlitInfo* info) { __builtin_trap(); }
