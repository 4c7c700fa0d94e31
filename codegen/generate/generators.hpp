// The generators of the single files. Each fills the fields of one template.
#pragma once

#include "codegen/generate/cpp_names.hpp"
#include "codegen/generate/source_writer.hpp"
#include "codegen/generate/user_includes.hpp"
#include "codegen/project/rooms.hpp"

namespace studio {

// What the generators share while they write the files of one class, or one other file.
struct Generation {
    const Workspace& workspace;
    const CppNames& names;
    const ModelFile& file;
    Place owner;
    SourceWriter writer;
    RoomPorts rooms{workspace};

    Place at(std::string key, int item = -1, std::string field = {}) const;
    // A name of generated code that hides none of the user's.
    std::string own_name(const std::string& name) const { return unused_name(name, names.taken(file)); }
};

struct StructMember {
    std::string name;
    std::string type;
    std::string initialiser;
    std::string doc;
    bool is_reflected = true;
};

// For struct.mustache.
Fields struct_fields(const std::string& name, const std::vector<StructMember>& members, const std::string& indent);
// A member's type, marked. Where the struct has a member of the same name as the type, that is qualified.
std::string member_type(Generation& generation, const std::string& type, const Place& place, const NameSet& members);
bool uses_name(std::string_view code, std::string_view name);

// These add to the fields that all classes have.
void add_atomic_fields(Generation& generation, const AtomicClass& atomic, Fields& fields);
// Adds its expressions to the functions.
void add_hybrid_fields(Generation& generation, const AtomicClass& atomic, FieldList& functions, Fields& fields);
// Returns the headers of its components' classes.
std::vector<std::string> add_coupled_fields(Generation& generation, const CoupledClass& coupled, Fields& fields);

// The header, then the source file.
std::vector<SourceFile> generate_class(const Workspace& workspace, const CppNames& names, const ClassInstance& type);
// Those that a plugin needs: the user's, and all that they and the experiments contain.
std::vector<ClassInstance> classes_to_generate(const Workspace& workspace);
SourceFile generate_types(const Workspace& workspace, const CppNames& names, const std::vector<ClassInstance>& classes,
                          const UserIncludes& includes);
// Whether a class may open a file by a name that is relative to the model file.
bool reads_files(const Workspace& workspace, const std::vector<ClassInstance>& classes);
// Without a data folder, it takes the one that the program is linked with.
SourceFile generate_experiments(const Workspace& workspace, const CppNames& names,
                                const std::vector<ClassInstance>& classes);

inline constexpr const char* types_header = "types.hpp";

}  // namespace studio
