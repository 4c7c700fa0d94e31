#include "codegen/check/names.hpp"

#include <fmt/core.h>

#include <sstream>
#include <unordered_set>

#include "codegen/project/cpp_tokens.hpp"

namespace studio {
namespace {

using WordSet = std::unordered_set<std::string>;

// Adds every prefix followed by every suffix. Both are separated by blanks, and `-` is an empty one.
void add_words(WordSet& words, const std::string& prefixes, const std::string& suffixes = "-") {
    std::istringstream prefix_list(prefixes);
    for (std::string prefix; prefix_list >> prefix;) {
        std::istringstream suffix_list(suffixes);
        for (std::string suffix; suffix_list >> suffix;) words.insert(suffix == "-" ? prefix : prefix + suffix);
    }
}

WordSet keywords() {
    WordSet words;
    add_words(words,
              "alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t "
              "class co_await co_return co_yield compl concept const const_cast consteval constexpr constinit continue "
              "decltype default delete do double dynamic_cast else enum explicit export extern false float for friend "
              "goto if inline int long mutable namespace new noexcept not not_eq nullptr operator or or_eq private "
              "protected public register reinterpret_cast requires return short signed sizeof static static_assert "
              "static_cast struct switch template this thread_local throw true try typedef typeid typename union "
              "unsigned using virtual void volatile wchar_t while xor xor_eq");
    return words;
}

WordSet standard_macros() {
    WordSet words;
    add_words(words,
              "NULL EOF WEOF BUFSIZ NAN INFINITY MAXFLOAT NDEBUG errno assert offsetof setjmp stdin stdout stderr "
              "math_errhandling MATH_ERRNO MATH_ERREXCEPT CHAR_BIT CLOCKS_PER_SEC TIME_UTC DECIMAL_DIG L_tmpnam "
              "BIG_ENDIAN LITTLE_ENDIAN BYTE_ORDER");
    add_words(words, "va_", "arg copy end start");
    add_words(words, "HUGE_VAL", "- F L");
    add_words(words, "EXIT_", "SUCCESS FAILURE");
    add_words(words, "SEEK_", "SET CUR END");
    add_words(words, "LC_", "ALL COLLATE CTYPE MONETARY NUMERIC TIME");
    add_words(words, "SIG", "ABRT FPE ILL INT SEGV TERM _DFL _ERR _IGN");
    add_words(words, "FP_", "NAN INFINITE ZERO SUBNORMAL NORMAL ILOGB0 ILOGBNAN");
    add_words(words, "M_", "E LOG2E LOG10E LN2 LN10 PI PI_2 PI_4 1_PI 2_PI 2_SQRTPI SQRT2 SQRT1_2");
    add_words(words, "FLT_ DBL_ LDBL_", "MIN MAX TRUE_MIN EPSILON DIG MANT_DIG MIN_EXP MAX_EXP MIN_10_EXP MAX_10_EXP");
    add_words(words, "CHAR SCHAR WCHAR WINT SHRT INT LONG LLONG INT8 INT16 INT32 INT64 INTMAX INTPTR PTRDIFF",
              "_MIN _MAX");
    add_words(words,
              "UCHAR USHRT UINT ULONG ULLONG UINT8 UINT16 UINT32 UINT64 UINTMAX UINTPTR SIZE RAND TMP FOPEN FILENAME "
              "MB_CUR MB_LEN",
              "_MAX");
    add_words(words, "E",
              "2BIG ACCES ADDRINUSE ADDRNOTAVAIL AFNOSUPPORT AGAIN ALREADY BADF BADMSG BUSY CANCELED CHILD CONNABORTED "
              "CONNREFUSED CONNRESET DEADLK DESTADDRREQ DOM EXIST FAULT FBIG HOSTUNREACH IDRM ILSEQ INPROGRESS INTR "
              "INVAL IO ISCONN ISDIR LOOP MFILE MLINK MSGSIZE NAMETOOLONG NETDOWN NETRESET NETUNREACH NFILE NOBUFS "
              "NODATA NODEV NOENT NOEXEC NOLCK NOLINK NOMEM NOMSG NOPROTOOPT NOSPC NOSR NOSTR NOSYS NOTCONN NOTDIR "
              "NOTEMPTY NOTRECOVERABLE NOTSOCK NOTSUP NOTTY NXIO OPNOTSUPP OVERFLOW OWNERDEAD PERM PIPE PROTO "
              "PROTONOSUPPORT PROTOTYPE RANGE ROFS SPIPE SRCH TIME TIMEDOUT TXTBSY WOULDBLOCK XDEV");
    return words;
}

}  // namespace

std::optional<std::string> name_problem(std::string_view name) {
    static const WordSet keyword_set = keywords();
    static const WordSet macro_set = standard_macros();
    if (name.empty()) return "A name is missing.";
    if (!is_identifier(name))
        return fmt::format("'{}' is not a valid name. Use the letters A to Z, digits and '_', with no digit first.",
                           name);
    if (name.starts_with("__"))
        return fmt::format("'{}' starts with two underscores, which C++ keeps for its own macros.", name);
    const std::string word(name);
    const char* reason = word == "parent"             ? "stands for the enclosing model in couplings"
                         : keyword_set.contains(word) ? "is a C++ keyword"
                         : macro_set.contains(word)   ? "is a macro of the C++ library"
                                                      : nullptr;
    if (!reason) return std::nullopt;
    return fmt::format("'{0}' {1}. Choose another name, such as '{0}_'.", name, reason);
}

}  // namespace studio
