// Stand-ins for the parts of the C and C++ libraries that would need imports, or bring in all of printf.

#include <stdarg.h>
#include <stddef.h>

// A fatal error traps, which the host sees as an exception.
_Noreturn void abort(void) { __builtin_trap(); }
_Noreturn void __abort_message(const char* format, ...) { __builtin_trap(); }
_Noreturn void verboseAbort(const char* format, ...) __asm__("_ZNSt3__222__libcpp_verbose_abortEPKcz");
_Noreturn void verboseAbort(const char* format, ...) { __builtin_trap(); }

// The standard exception classes point at these, but with no exceptions or RTTI nothing follows the pointers.
const char noClassInfo __asm__("_ZTVN10__cxxabiv117__class_type_infoE") = 0;
const char noDerivedClassInfo __asm__("_ZTVN10__cxxabiv120__si_class_type_infoE") = 0;

// The host takes a fresh view of the memory for each call, so it need not be told.
void emscripten_notify_memory_growth(size_t index) {}

// Only for nlohmann_json's messages, whose conversions are all hexadecimal of a fixed width: %.4X, %04x,
// %.2X.
int snprintf(char* out, size_t size, const char* format, ...) {
  va_list values;
  va_start(values, format);
  size_t length = 0;
  for (; *format && length + 1 < size; ++format) {
    if (*format != '%') {
      out[length++] = *format;
      continue;
    }
    int digits = format[2] - '0';
    format += 3;
    if (*format != 'x' && *format != 'X') __builtin_trap();
    const unsigned value = va_arg(values, unsigned);
    while (digits-- > 0 && length + 1 < size) {
      const unsigned digit = (value >> (4 * digits)) & 15;
      out[length++] = (char)(digit < 10 ? '0' + digit : *format - 'x' + 'a' + digit - 10);
    }
  }
  va_end(values);
  out[length] = '\0';
  return (int)length;
}
