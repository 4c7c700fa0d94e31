#pragma once

#include <vector>

namespace studio {

class Document;
class OwnerTable;

// The tables of an experiment's sysparams, observed variables and debug levels.
std::vector<OwnerTable*> make_experiment_tables(Document& document);

}  // namespace studio
