#pragma once

#include <QAction>
#include <QMap>
#include <functional>
#include <vector>

class QMenu;

namespace studio {

class Canvas;

enum class EditVerb { cut, copy, paste, duplicate, remove, select_all };

// The commands of a canvas, enabled as its selection allows. Their shortcuts need the keyboard in the canvas, unless
// CoupledEditor widens them.
class CanvasActions : public QObject {
    Q_OBJECT

public:
    explicit CanvasActions(Canvas& canvas);

    QMap<EditVerb, QAction*> edit_actions() const { return edit_; }
    QList<QAction*> diagram_actions() const { return diagram_; }
    QList<QAction*> toolbar_actions() const { return toolbar_; }
    // What applies to the selection.
    void fill_context_menu(QMenu& menu) const;

signals:
    void add_block_requested();
    void open_requested();
    void rename_requested();

private:
    using Condition = std::function<bool()>;

    QAction* add(const QString& text, const QString& icon_name, const QList<QKeySequence>& keys, Condition enabled,
                 std::function<void()> run);
    QAction* separator();
    void add_edit_actions();
    void add_insert_actions();
    void add_arrange_actions();
    QAction* add_align_menu();
    void add_view_actions();
    void update();

    Canvas& canvas_;
    std::vector<std::pair<QAction*, Condition>> conditions_;
    QMap<EditVerb, QAction*> edit_;
    QList<QAction*> diagram_;
    QList<QAction*> toolbar_;
    QList<QAction*> for_selection_;
    QList<QAction*> for_background_;
    bool editable_ = false;
    int blocks_ = 0;  // selected
};

}  // namespace studio
