#include "app/modeler/window/editor_area.hpp"

#include <QHBoxLayout>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

#include "app/common/actions.hpp"
#include "app/common/icons.hpp"
#include "app/common/text.hpp"
#include "app/common/widgets.hpp"
#include "app/modeler/code/find_bar.hpp"
#include "app/modeler/document/document.hpp"
#include "app/modeler/document/lookup.hpp"
#include "app/modeler/pages/atomic_page.hpp"
#include "app/modeler/pages/coupled_page.hpp"
#include "app/modeler/pages/experiment_page.hpp"
#include "app/modeler/pages/file_page.hpp"
#include "app/modeler/pages/generated_view.hpp"
#include "app/modeler/pages/type_pages.hpp"
#include "app/modeler/session/experiments.hpp"
#include "app/modeler/window/sections.hpp"

namespace studio {
namespace {

enum View { definition_view, generated_view };

bool is_class(const Owner& owner) { return owner.section == Section::atomic || owner.section == Section::coupled; }

Owner page_owner(const Owner& owner) { return owner.section == Section::file ? shared_code : owner; }

}  // namespace

EditorArea::EditorArea(Document& document, QWidget* parent)
    : QWidget(parent),
      document_(document),
      stack_(new QStackedWidget),
      icon_(new QToolButton),
      title_(new TextLabel(TextLabel::Look::title)),
      views_(new QTabBar),
      find_bar_(new FindBar(document, *stack_)) {
    auto* kind = new TextLabel(TextLabel::Look::muted);
    kind->elide();
    kind_ = kind;
    kind_->setObjectName("kind");
    title_->setMaximumWidth(fontMetrics().height() * 30);
    icon_->setAutoRaise(true);
    icon_->setFocusPolicy(Qt::NoFocus);
    icon_->setAttribute(Qt::WA_TransparentForMouseEvents);
    views_->setObjectName("views");
    views_->setDrawBase(false);
    views_->addTab(tr("Definition"));
    views_->addTab(tr("Generated C++"));
    views_->setTabToolTip(generated_view, tr("The C++ class that this model becomes"));

    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(4, 2, 8, 0);
    heading->setSpacing(0);
    heading->addWidget(icon_);
    heading->addWidget(title_);
    heading->addSpacing(12);
    heading->addWidget(kind_, 1);
    heading->addWidget(views_, 0, Qt::AlignBottom);
    auto* rule = new QFrame;
    rule->setFrameShape(QFrame::HLine);
    rule->setForegroundRole(QPalette::Mid);
    rule->setFixedHeight(1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(heading);
    layout->addWidget(rule);
    layout->addWidget(stack_, 1);
    layout->addWidget(find_bar_);

    connect(views_, &QTabBar::currentChanged, this, &EditorArea::present);
    connect(&document, &Document::changed, this, &EditorArea::follow);
    connect(&document, &Document::reveal_requested, this, &EditorArea::reveal, Qt::QueuedConnection);
}

EditorPage& EditorArea::page_for(Section section) {
    EditorPage*& page = pages_[section];
    if (page) return *page;
    switch (section) {
    case Section::file: page = new FilePage(document_); break;
    case Section::enumeration: page = make_enum_page(document_); break;
    case Section::message: page = make_message_page(document_); break;
    case Section::atomic: page = new AtomicPage(document_); break;
    case Section::experiment: page = new ExperimentPage(document_); break;
    case Section::coupled: {
        auto* canvas = new CoupledPage(document_);
        connect(canvas, &CoupledPage::entered, this,
                [this](const std::string& name) { show_owner(class_owner(document_.workspace(), name)); });
        page = canvas;
    }
    }
    stack_->addWidget(page);
    return *page;
}

void EditorArea::visit(const Owner& owner) {
    if (owner == shown()) return;
    history_.resize(++position_);
    history_.push_back(owner);
}

void EditorArea::show_owner(const Owner& owner) {
    if (!file_of(document_.workspace(), owner) || page_owner(owner) == shown()) return;
    commit_open_field();
    visit(page_owner(owner));
    present();
}

void EditorArea::reveal(const Place& place) {
    const Owner owner = page_owner(owner_of(place));
    if (!file_of(document_.workspace(), owner) || (owner == shared_code && !place.file.empty())) return;
    views_->setCurrentIndex(definition_view);
    show_owner(owner);
    page_for(owner.section).reveal(place);
}

void EditorArea::present() {
    const Owner owner = shown();
    present_heading();
    if (is_class(owner) && views_->currentIndex() == generated_view) {
        if (!generated_) stack_->addWidget(generated_ = new GeneratedView(document_));
        generated_->show_class(owner.name);
        stack_->setCurrentWidget(generated_);
    } else {
        EditorPage& page = page_for(owner.section);
        page.show_owner(owner);
        page.set_diagnostics(diagnostics_);
        stack_->setCurrentWidget(&page);
    }
    if (!shows_code()) find_bar_->dismiss();
    find_bar_->refresh();
    emit shown_changed();
}

void EditorArea::offer_in_heading(QAction& action) {
    auto* button = new QToolButton;
    button->setDefaultAction(&action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(true);
    auto* heading = static_cast<QHBoxLayout*>(layout()->itemAt(0)->layout());
    heading->insertWidget(heading->indexOf(views_), button);
    connect(&action, &QAction::enabledChanged, button, &QWidget::setVisible);
}

void EditorArea::present_heading() {
    const SectionLook look = look_of(shown().section);
    const ModelFile* file = file_of(document_.workspace(), shown());
    shows_own_ = is_own(document_.workspace(), shown());
    icon_->setIcon(icon(look.icon));
    title_->setText(title_of(shown()));
    if (!file || file == &document_.workspace().main)
        kind_->setText(look.one);
    else
        kind_->setText(
            tr("%1 from %2, read-only")
                .arg(look.one, file->built_in ? tr("the model base") : qstr(file->path.filename().string())));
    views_->setVisible(is_class(shown()));
    title_->setMinimumHeight(views_->sizeHint().height());
}

Owner EditorArea::first_owner() const {
    const Workspace& workspace = document_.workspace();
    const std::vector<Experiment>& experiments = document_.project().experiments;
    for (const std::string& name : {experiments.empty() ? "" : experiments.front().model, likely_root(workspace, {})})
        if (workspace.find_class(name)) return class_owner(workspace, name);
    return shared_code;
}

void EditorArea::follow(const Change& change) {
    const Owner before = shown();
    if (change.opened) {
        history_ = {first_owner()};
        position_ = 0;
        const QSignalBlocker blocker(views_);
        views_->setCurrentIndex(definition_view);
    }
    for (Owner& owner : history_) change.follow(owner.section, owner.name);
    const auto exists = [this](const Owner& owner) { return file_of(document_.workspace(), owner) != nullptr; };
    // A class of the project may come to hide a built-in one, or cease to.
    const bool changed_hands = !change.opened && is_own(document_.workspace(), shown()) != shows_own_;
    if (!exists(shown()) || (changed_hands && shows_own_)) {
        if (can_go(-1)) return go(-1);
        history_[position_] = first_owner();
    }
    // Undo shows what it changed, rather than change something out of sight.
    const auto is_shown = [this](const Owner& owner) { return page_owner(owner) == shown(); };
    if (change.replayed && change.renamed.empty() && std::ranges::none_of(change.owners, is_shown))
        if (const auto changed = std::ranges::find_if(change.owners, exists); changed != change.owners.end())
            visit(page_owner(*changed));
    if (shown() != before || change.everything || changed_hands) present();
}

void EditorArea::set_diagnostics(const Diagnostics& diagnostics) {
    diagnostics_ = diagnostics;
    if (const auto page = pages_.find(shown().section); page != pages_.end())
        page->second->set_diagnostics(diagnostics_);
}

std::optional<std::size_t> EditorArea::neighbour(int direction) const {
    for (std::size_t at = position_ + direction; at < history_.size(); at += direction)
        if (history_[at] != shown() && file_of(document_.workspace(), history_[at])) return at;
    return std::nullopt;
}

void EditorArea::go(int direction) {
    position_ = neighbour(direction).value_or(position_);
    present();
}

void EditorArea::focus_page() {
    if (QWidget* page = stack_->currentWidget()) page->setFocus();
}

void EditorArea::toggle_generated() {
    commit_open_field();
    views_->setCurrentIndex(views_->currentIndex() == generated_view ? definition_view : generated_view);
}

bool EditorArea::shows_code() const {
    return shown().section == Section::atomic || shown().section == Section::file ||
           stack_->currentWidget() == generated_;
}

CoupledPage* EditorArea::canvas() const { return qobject_cast<CoupledPage*>(stack_->currentWidget()); }

}  // namespace studio
