#pragma once

#include <QWidget>
#include <map>
#include <optional>
#include <vector>

#include "app/modeler/document/change.hpp"

class QLabel;
class QStackedWidget;
class QTabBar;
class QToolButton;

namespace studio {

class CoupledPage;
class Document;
class FindBar;
class GeneratedView;
class EditorPage;

// Shows one owner at a time in the page for its kind, and remembers the way there. Pages are made when first needed.
class EditorArea : public QWidget {
    Q_OBJECT

public:
    explicit EditorArea(Document& document, QWidget* parent = nullptr);

    const Owner& shown() const { return history_[position_]; }
    void show_owner(const Owner& owner);
    void reveal(const Place& place);
    void set_diagnostics(const Diagnostics& diagnostics);

    // Back (-1) or forward (1) in the history.
    bool can_go(int direction) const { return neighbour(direction).has_value(); }
    void go(int direction);
    void focus_page();
    // A button beside the title while the action is enabled.
    void offer_in_heading(QAction& action);
    void toggle_generated();
    bool shows_code() const;
    FindBar& find_bar() const { return *find_bar_; }
    // Null unless a diagram is on view.
    CoupledPage* canvas() const;

signals:
    void shown_changed();

private:
    void follow(const Change& change);
    void visit(const Owner& owner);
    void present();
    void present_heading();
    std::optional<std::size_t> neighbour(int direction) const;
    Owner first_owner() const;
    EditorPage& page_for(Section section);

    Document& document_;
    std::vector<Owner> history_{{}};
    std::size_t position_ = 0;
    Diagnostics diagnostics_;
    std::map<Section, EditorPage*> pages_;
    GeneratedView* generated_ = nullptr;
    QStackedWidget* stack_;
    QToolButton* icon_;
    QLabel* title_;
    QLabel* kind_;
    QTabBar* views_;
    FindBar* find_bar_;
    bool shows_own_ = false;
};

}  // namespace studio
