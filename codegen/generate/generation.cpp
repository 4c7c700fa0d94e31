// What the generators of the single files share.
#include "codegen/generate/generators.hpp"
#include "codegen/project/cpp_code.hpp"

namespace studio {

Place Generation::at(std::string key, int item, std::string field) const {
    Place place = owner;
    place.key = std::move(key);
    place.item = item;
    place.field = std::move(field);
    return place;
}

bool uses_name(std::string_view code, std::string_view name) { return !Code(code).outer_uses(name).empty(); }

std::string member_type(Generation& generation, const std::string& type, const Place& place, const NameSet& members) {
    std::string qualified = type;
    const Code tokens(type);
    for (int k = tokens.size() - 1; k >= 0; --k) {
        if (tokens.is_free_name(k) && tokens[k + 1] != "::" && members.contains(tokens[k])) {
            qualified.insert(static_cast<std::size_t>(tokens[k].data() - type.data()), "::");
        }
    }
    return generation.writer.piece(qualified, place);
}

Fields struct_fields(const std::string& name, const std::vector<StructMember>& members, const std::string& indent) {
    FieldList list;
    FieldList reflected;
    for (const StructMember& member : members) {
        if (member.is_reflected) reflected.emplace_back("name", member.name);
        Fields& entry = list.emplace_back("name", member.name);
        entry.set("type", member.type);
        entry.set("initialiser", member.initialiser);
        entry.set("comment", comment_lines(member.doc, indent + "    "));
    }
    Fields fields("struct_name", name);
    fields.set("indent", indent);
    set_list(fields, "members", list);
    set_list(fields, "reflected", reflected);
    return fields;
}

}  // namespace studio
