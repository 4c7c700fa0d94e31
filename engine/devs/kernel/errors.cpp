#include "devs/kernel/errors.hpp"

#include <cmath>

#include "devs/model/builder.hpp"
#include "devs/text/number.hpp"

namespace devs {

const char* function_name(Function function) {
    constexpr const char* names[] = {"",           "init",   "ta",         "lambda",      "delta_int", "delta_ext",
                                     "delta_conf", "finish", "derivative", "delta_state", "events",    "outputs"};
    return names[static_cast<int>(function)];
}

std::string fault_text(const Fault& fault) {
    std::string when = "at time " + time_text(fault.time) + ": " + fault.cause;
    if (fault.function == Function::none) return when;
    const std::string& who = fault.path.empty() ? fault.class_name : fault.path;
    return who + " failed in " + function_name(fault.function) + " " + when;
}

std::string current_exception_text() {
    try {
        throw;
    } catch (const std::bad_alloc&) {
        return "out of memory";
    } catch (const std::exception& exception) {
        return exception.what();
    } catch (const char* text) {
        return text;
    } catch (const std::string& text) {
        return text;
    } catch (...) {
        return "an exception that is not a std::exception";
    }
}

void refuse(const std::string& cause, Site site) { throw Refusal(cause, site.file, site.line); }

void refuse_integer(long double value, long double lowest, long double highest, Site site) {
    const auto text = [](long double number) { return number_text(static_cast<double>(number)); };
    if (lowest == 0 && highest == 1) refuse(text(value) + " is no bool; write true, false or a comparison", site);
    if (!(value >= lowest && value <= highest)) {
        refuse(text(value) + " does not fit its type, which holds " + text(lowest) + " to " + text(highest), site);
    }
    refuse(text(value) + " is not a whole number; write " + text(std::floor(value)) + " or " + text(std::ceil(value)) +
               ", round it with std::lround(...), or use the type double",
           site);
}

void refuse_index(const char* array, Whole index, int count) {
    const std::string range = count == 0 ? "is empty" : "has the indices 0 to " + std::to_string(count - 1);
    refuse("index " + std::to_string(index.value) + " is out of range: " + array + " " + range, index.site);
}

void refuse_self_coupling(const char* array, Whole index) {
    refuse(array + ("[" + std::to_string(index.value)) + "] is coupled to itself, which DEVS does not allow",
           index.site);
}

void throw_bag_index(const char* function, std::size_t index, std::size_t size) {
    if (size == 0)
        throw std::out_of_range(function + std::string(" on an empty bag; ask empty() first, or loop over it"));
    throw std::out_of_range("index " + std::to_string(static_cast<std::ptrdiff_t>(index)) + " in a bag of size " +
                            std::to_string(size));
}

void throw_port_index(std::ptrdiff_t index, std::size_t size) {
    throw std::out_of_range("index " + std::to_string(index) + " in a port array of size " + std::to_string(size));
}

void throw_send_outside_lambda() { throw std::logic_error("only lambda may send messages"); }

}  // namespace devs
