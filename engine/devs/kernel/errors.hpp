#pragma once

#include <stdexcept>
#include <string>

#include "devs/model/context.hpp"

namespace devs {

// The model or the request is wrong, and nothing ran.
class Refusal : public std::runtime_error {
public:
    explicit Refusal(const std::string& cause, std::string in_file = {}, int at_line = 0)
        : std::runtime_error(cause), file(std::move(in_file)), line(at_line) {}

    std::string file;  // the C++ that is to blame, if any
    int line;
};

struct Fault {
    std::string path;
    std::string class_name;  // empty when no single atomic is to blame
    Function function = Function::none;
    double time = 0;
    std::string cause;
};

// "line.station[2] failed in delta_int at time 3.5: cause"
std::string fault_text(const Fault& fault);

// The model failed while running. Its simulation cannot go on.
class ModelError : public std::runtime_error {
public:
    explicit ModelError(Fault what) : std::runtime_error(fault_text(what)), fault(std::move(what)) {}

    Fault fault;
};

// The exception that is being handled, in words.
std::string current_exception_text();

}  // namespace devs
