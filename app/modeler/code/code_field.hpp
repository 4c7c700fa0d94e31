#pragma once

#include "app/modeler/code/code_editor.hpp"
#include "app/modeler/document/change.hpp"

class QCompleter;
class QStandardItemModel;

namespace studio {

class Document;
struct CodeScope;

// One piece of a project's code, with completion and call tips. Every key stroke is an edit of the document.
class CodeField : public CodeEditor {
    Q_OBJECT

public:
    // `key` is the code's key in the file.
    CodeField(Document& document, std::string key, QWidget* parent = nullptr);

    const std::string& key() const { return key_; }
    void show_owner(const Owner& owner);
    // Picks those that are about this code.
    void show_diagnostics(const Diagnostics& all);
    const QString& shown_call_tip() const { return call_tip_; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void follow(const Change& change);
    void refresh();
    CodeScope scope() const;
    bool is_completing() const;
    void offer_completions(bool asked);
    void accept_completion(const QModelIndex& offer);
    void update_call_tip();

    Document& document_;
    std::string key_;
    Owner owner_;
    QStandardItemModel* offers_;
    QCompleter* completer_ = nullptr;
    std::string prefix_;
    QString call_tip_;
};

}  // namespace studio
