#include "devs/kernel/model_options.hpp"

#include "devs/kernel/errors.hpp"

namespace devs {

Setting parse_setting(const std::string& text) {
    const std::size_t sign = text.find('=');
    if (sign == std::string::npos || sign == 0) throw Refusal("'" + text + "' is not of the form PATH=VALUE");
    std::string path = text.substr(0, sign);
    std::erase(path, ' ');
    return {path, text.substr(sign + 1)};
}

}  // namespace devs
