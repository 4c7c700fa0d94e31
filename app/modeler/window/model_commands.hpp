#pragma once

#include <QObject>
#include <optional>

#include "app/modeler/document/change.hpp"
#include "codegen/edit/class_templates.hpp"

class QAction;
class QMenu;

namespace studio {

class Document;
class EditorArea;

// The Model menu: makes, renames, copies and deletes classes, types and experiments.
class ModelCommands : public QObject {
    Q_OBJECT

public:
    struct Actions {
        QAction* rename;
        QAction* duplicate;
        QAction* remove;
        QAction* uses;
        QAction* copy_in;
    };

    ModelCommands(Document& document, EditorArea& editors);

    // These act on what the editor area shows.
    const Actions& actions() const { return actions_; }
    void fill(QMenu& menu);
    // For an atomic, the choice of templates opens at that point of the screen.
    void create(Section section, const QPoint& global = {});

private:
    void add_templates(QMenu& menu);
    void create_atomic(const AtomicTemplateInfo& info);
    std::string free_name(Section section, const std::string& wish) const;
    std::optional<std::string> problem_with(Section section, const std::string& name) const;
    // Asks for a name, and shows what `insert` adds under it.
    void add(Section section, const QString& title, const std::string& wish,
             const std::function<void(Project&, const std::string&)>& insert);
    void rename();
    void duplicate();
    void copy_into_project();
    void remove();
    void update_actions();

    Document& document_;
    EditorArea& editors_;
    Actions actions_;
};

}  // namespace studio
