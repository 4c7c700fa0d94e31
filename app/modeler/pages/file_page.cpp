#include "app/modeler/pages/file_page.hpp"

#include <QFileDialog>

#include "app/common/text.hpp"
#include "app/modeler/code/code_field.hpp"
#include "app/modeler/document/document.hpp"
#include "app/modeler/pages/function_card.hpp"
#include "app/modeler/tables/owner_table.hpp"
#include "codegen/edit/file_paths.hpp"

namespace studio {
namespace {

class ImportTable : public OwnerTable {
public:
    explicit ImportTable(Document& document)
        : OwnerTable(document, "imports", tr("Imports"), tr("import"),
                     tr("Other model files whose classes, types and code this one uses. Add one with +."),
                     {{tr("File")}}) {
        keep_new_rows_closed();
    }

private:
    std::vector<QStringList> rows() const override {
        std::vector<QStringList> rows;
        for (const std::string& path : document().project().imports) rows.push_back({qstr(path)});
        return rows;
    }

    QString set_cell(int row, int /*column*/, const std::string& text) override {
        if (text.empty()) return tr("An import needs the path of a file, relative to this one.");
        document().edit(tr("Change Import"), [&](Project& project) { project.imports[row] = text; });
        return {};
    }

    void add_row() override { ask_for_import(document(), this); }

    void remove_row(int row) override {
        document().edit(tr("Remove Import"),
                        [&](Project& project) { project.imports.erase(project.imports.begin() + row); });
    }

    void swap_rows(int upper) override {
        document().edit(tr("Move Import"),
                        [&](Project& project) { project.imports[upper].swap(project.imports[upper + 1]); });
    }
};

}  // namespace

FilePage::FilePage(Document& document) : imports_(new ImportTable(document)) {
    auto* prelude = new FunctionCard(document, "prelude", {},
                                     tr("C++ that stands before the enums and messages. Every class sees it."));
    auto* helpers = new FunctionCard(document, "helpers", {},
                                     tr("C++ that stands after the enums and messages. Every class sees it."));
    prelude->field().set_placeholder(tr("For example: #include <complex>"));
    helpers->field().set_placeholder(tr("For example: double square(double value) { return value * value; }"));
    fields_ = {&prelude->field(), &helpers->field()};
    lay_out_column(*this, {imports_, prelude, helpers});
}

void FilePage::show_owner(const Owner& /*owner*/) {
    imports_->show_owner({Section::file, "imports"});
    for (CodeField* field : fields_) field->show_owner({Section::file, field->key()});
}

void FilePage::reveal(const Place& place) {
    if (imports_->is_about(place)) imports_->reveal(place);
    for (CodeField* field : fields_)
        if (field->key() == place.key) field->go_to(place.line, place.column);
}

void FilePage::set_diagnostics(const Diagnostics& diagnostics) {
    imports_->set_diagnostics(diagnostics);
    for (CodeField* field : fields_) field->show_diagnostics(diagnostics);
}

void ask_for_import(Document& document, QWidget* parent) {
    const QString folder = qstr(document.workspace().main.path.parent_path().string());
    const QString chosen =
        QFileDialog::getOpenFileName(parent, QObject::tr("Import"), folder, QObject::tr("DEVS models (*.devs)"));
    if (chosen.isEmpty()) return;
    const std::string path = path_from_project(document.workspace(), chosen.toStdString());
    document.edit(QObject::tr("Add Import"), [&](Project& project) {
        if (std::ranges::count(project.imports, path) == 0) project.imports.push_back(path);
    });
}

}  // namespace studio
