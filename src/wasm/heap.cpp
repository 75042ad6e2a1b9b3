// For the memory check. The size of the wasm's memory would hide any leak that fits in its free part.
#include <emscripten.h>
#include <malloc.h>

extern "C" EMSCRIPTEN_KEEPALIVE size_t allocatedBytes() { return mallinfo().uordblks; }
