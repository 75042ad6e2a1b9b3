// Stand-ins for the parts of the C and C++ libraries that would need imports.

#include <stddef.h>

// A fatal error traps, which the host sees as an exception.
_Noreturn void abort(void) { __builtin_trap(); }
_Noreturn void __abort_message(const char* format, ...) { __builtin_trap(); }
_Noreturn void verboseAbort(const char* format, ...) __asm__("_ZNSt3__222__libcpp_verbose_abortEPKcz");
_Noreturn void verboseAbort(const char* format, ...) { __builtin_trap(); }

// The standard exception classes point at these, but with no exceptions or RTTI nothing follows the pointers.
const char noClassInfo __asm__("_ZTVN10__cxxabiv117__class_type_infoE") = 0;
const char noDerivedClassInfo __asm__("_ZTVN10__cxxabiv120__si_class_type_infoE") = 0;
const char noManyBasesClassInfo __asm__("_ZTVN10__cxxabiv121__vmi_class_type_infoE") = 0;

// The host takes a fresh view of the memory for each call, so it need not be told.
void emscripten_notify_memory_growth(size_t index) {}

// The library's go a word at a time, which is several times the code and no quicker for a name.
size_t strlen(const char* text) {
  const volatile char* end = text;  // Or the compiler would see strlen in this, and call it.
  while (*end != 0) ++end;
  return (size_t)(end - text);
}
void* memchr(const void* bytes, int wanted, size_t count) {
  for (const unsigned char* at = bytes; count > 0; --count, ++at) {
    if (*at == (unsigned char)wanted) return (void*)at;
  }
  return NULL;
}
