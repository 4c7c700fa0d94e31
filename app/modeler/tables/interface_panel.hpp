#pragma once

#include <QWidget>
#include <vector>

#include "codegen/project/diagnostic.hpp"

namespace studio {

class ClassOptions;
class DocField;
class Document;
class MemberTable;
class OwnerTable;

// A class's doc, ports and sysparams, and an atomic's states and state events, one below the other in a scroll area.
class InterfacePanel : public QWidget {
    Q_OBJECT

public:
    explicit InterfacePanel(Document& document, QWidget* parent = nullptr);

    void show_owner(const std::string& class_name);
    // Returns whether the place is in this panel.
    bool reveal(const Place& place);
    void set_diagnostics(const Diagnostics& diagnostics);

private:
    void show_events();

    Document& document_;
    DocField* doc_;
    ClassOptions* options_;
    std::vector<MemberTable*> tables_;
    MemberTable* states_ = nullptr;
    OwnerTable* events_;
    std::string class_name_;
};

}  // namespace studio
