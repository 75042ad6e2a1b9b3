// SDL2 cut down to what the renderer needs: surfaces, rectangles, and blits from 256 colours to RGBA.
// Any other format or blit traps, so that it cannot go unseen.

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
#include "video/SDL_blit_1.c"
#include "video/SDL_rect.c"

// SDL's own two know every format and name every blitter, and so would keep them all in the file.
#define SDL_AllocFormat allocAnyFormat
#define SDL_MapSurface mapAnySurface
#include "video/SDL_pixels.c"
#undef SDL_AllocFormat
#undef SDL_MapSurface

static SDL_PixelFormat* allocFormat(Uint32 id) {
  if (id != SDL_PIXELFORMAT_INDEX8 && id != SDL_PIXELFORMAT_RGBA32) __builtin_trap();
  SDL_PixelFormat* format = calloc(1, sizeof *format);
  if (format == NULL) return NULL;
  format->format = id;
  format->BitsPerPixel = SDL_BITSPERPIXEL(id);
  format->BytesPerPixel = SDL_BYTESPERPIXEL(id);
  format->refcount = 1;
  return format;
}

int SDL_MapSurface(SDL_Surface* from, SDL_Surface* to) {
  SDL_BlitMap* map = from->map;
  const SDL_Palette* palette = from->format->palette;
  if (palette == NULL || map->info.flags != 0 || to->format->format != SDL_PIXELFORMAT_RGBA32)
    __builtin_trap();
  SDL_InvalidateMap(map);
  // A palette's colours already lie in the order of RGBA32.
  const size_t length = 256 * sizeof(SDL_Color);
  map->info.table = malloc(length);
  if (map->info.table == NULL) return -1;
  memcpy(map->info.table, palette->colors, length);
  map->src_palette_version = palette->version;
  map->dst = to;
  SDL_ListAdd((SDL_ListNode**)&to->list_blitmap, map);
  map->info.src_fmt = from->format;
  map->info.dst_fmt = to->format;
  map->blit = SDL_SoftBlit;
  map->data = Blit1to4;
  return 0;
}

#define SDL_AllocFormat allocFormat
#include "video/SDL_surface.c"
