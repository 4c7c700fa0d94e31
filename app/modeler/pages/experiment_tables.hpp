#pragma once

#include <vector>

namespace studio {

class Document;
class OwnerTable;

// The tables of an experiment's sysparams, observed variables and debug levels.
std::vector<OwnerTable*> make_run_tables(Document& document);
// Those of its varied sysparams and its two kinds of results.
std::vector<OwnerTable*> make_sweep_tables(Document& document);

}  // namespace studio
