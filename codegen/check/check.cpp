#include "codegen/check/check.hpp"

namespace studio {

Diagnostics check(const Workspace& workspace) {
    Diagnostics diagnostics;
    for (const ModelFile* file : workspace.files())
        for (const CoupledClass& coupled : file->project.coupleds)
            for (int k = 0; k < std::ssize(coupled.components); ++k)
                if (const std::string& name = coupled.components[k].class_name; !workspace.find_class(name))
                    diagnostics.push_back({.place = {workspace.place_file(*file), Section::coupled, coupled.name,
                                                     "components", k, "class"},
                                           .message = "There is no class '" + name + "'."});
    return diagnostics;
}

}  // namespace studio
