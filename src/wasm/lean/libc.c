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
