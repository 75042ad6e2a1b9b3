// Marks a small function that has many callers. The compiler takes a call for dearer than it is in wasm, and
// would copy the body to each. Native builds are for speed, and decide for themselves.
#pragma once

#ifdef __wasm__
#define OUT_OF_LINE __attribute__((noinline))
#else
#define OUT_OF_LINE
#endif
