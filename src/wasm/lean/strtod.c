// strtod for numbers that a JSON lexer has already accepted. The C library's own works in software long
// doubles, and costs 3 KB more. This one carries over 120 bits, so it rounds alike for any normal double
// that is not written to within 30 digits of a tie.

#include <math.h>
#include <stdint.h>

typedef unsigned __int128 Wide;

// Beyond this power of ten every value is zero or infinite, so it bounds the work.
enum { kMaxPower = 400, kMaxWrittenPower = 100000000 };

static int isDigit(char c) { return c >= '0' && c <= '9'; }

// Whether it can be multiplied by ten.
static int hasRoom(Wide value) { return value >> 124 == 0; }

// Halves it, and remembers in the last bit that something was lost, which decides ties.
static Wide halved(Wide value) { return (value >> 1) | (value & 1); }

static double scaled(Wide digits, int tens) {
  if (digits == 0 || tens < -kMaxPower) return 0;
  if (tens > kMaxPower) return INFINITY;
  int twos = 0;
  for (; tens > 0; --tens) {
    for (; !hasRoom(digits); ++twos) digits = halved(digits);
    digits *= 10;
  }
  for (; tens < 0; ++tens) {
    for (; hasRoom(digits); --twos) digits <<= 1;
    digits = (digits / 10) | (digits % 10 != 0);
  }
  for (; digits >> 64 != 0; ++twos) digits = halved(digits);
  return ldexp((double)(uint64_t)digits, twos);
}

// The linker sends calls to strtod here.
double __wrap_strtod(const char* text, char** end) {
  const int negative = *text == '-';
  text += negative;

  Wide digits = 0;
  int tens = 0;
  for (int inFraction = 0; isDigit(*text) || *text == '.'; ++text) {
    if (*text == '.') {
      inFraction = 1;
    } else if (hasRoom(digits)) {
      digits = digits * 10 + (unsigned)(*text - '0');
      tens -= inFraction;
    } else {
      tens += !inFraction;
    }
  }

  if (*text == 'e' || *text == 'E') {
    const int sign = *++text == '-' ? -1 : 1;
    if (!isDigit(*text)) ++text;
    int power = 0;
    for (; isDigit(*text); ++text) {
      if (power < kMaxWrittenPower) power = power * 10 + (*text - '0');
    }
    tens += sign * power;
  }

  if (end) *end = (char*)text;
  const double value = scaled(digits, tens);
  return negative ? -value : value;
}
