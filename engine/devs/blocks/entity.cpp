#include "devs/blocks/entity.hpp"

#include <bit>
#include <cmath>
#include <stdexcept>

#include "devs/model/bits.hpp"
#include "devs/text/number.hpp"
#include "devs/text/value_text.hpp"

namespace devs {

void for_each_attribute(const Type& entity, Callback<const Field&> visit) {
    entity.fields ? entity.fields(visit) : visit({"value", 0, &entity});
}

Attribute::Attribute(const Type& entity, const std::string& name) : name_(name) {
    if (name.empty()) return;
    std::string names;
    for_each_attribute(entity, [&](const Field& field) {
        if (!is_scalar(field.type->kind)) return;
        names.append(names.empty() ? "; it has " : ", ").append(field.name);
        if (field.name != name) return;
        offset_ = field.offset;
        type_ = field.type;
    });
    if (!type_) throw std::invalid_argument("the entity has no number or enum called '" + name + "'" + names);
}

double Attribute::of(const void* entity) const {
    if (!type_) throw std::logic_error("the name of an attribute is missing");
    return number_of(type_->kind, type_->read(static_cast<const std::byte*>(entity) + offset_));
}

void Attribute::set(void* entity, double value) const {
    if (!type_) throw std::logic_error("the name of an attribute is missing");
    void* const field = static_cast<std::byte*>(entity) + offset_;
    bool fits = false;
    if (type_->kind == Kind::real || type_->kind == Kind::real32) {
        fits = type_->write && type_->write(field, std::bit_cast<Bits>(value));
    } else if (type_->write && value == std::floor(value) && std::abs(value) <= 0x1p53) {
        const std::size_t choices = enum_value_names(*type_).size();
        const bool needs_sign = value < 0 && (type_->kind == Kind::natural || choices > 0);
        fits = !needs_sign && (choices == 0 || value < static_cast<double>(choices)) &&
               type_->write(field, static_cast<Bits>(static_cast<std::int64_t>(value)));
    }
    if (!fits) throw std::domain_error("the attribute '" + name_ + "' cannot hold " + number_text(value));
}

}  // namespace devs
