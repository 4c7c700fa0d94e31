#include "app/modeler/window/project_tree.hpp"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include "app/common/icons.hpp"
#include "app/common/text.hpp"
#include "app/modeler/document/document.hpp"
#include "app/modeler/document/lookup.hpp"
#include "app/modeler/window/sections.hpp"

namespace studio {
namespace {

constexpr int plus_width = 26;

std::vector<std::string_view> names_in_section(const Project& project, Section section) {
    switch (section) {
    case Section::coupled: return names_of(project.coupleds);
    case Section::atomic: return names_of(project.atomics);
    case Section::message: return names_of(project.messages);
    case Section::enumeration: return names_of(project.enums);
    case Section::experiment: return names_of(project.experiments);
    case Section::file: break;
    }
    return {};
}

}  // namespace

ProjectTree::ProjectTree(Document& document, QWidget* parent) : QTreeWidget(parent), document_(document) {
    setObjectName("project_tree");
    setHeaderHidden(true);
    setFrameShape(QFrame::NoFrame);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setIndentation(10);
    setContextMenuPolicy(Qt::CustomContextMenu);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (const std::optional<Owner> owner = owner_at(item)) emit chosen(*owner);
    });
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.outline) rebuild();
    });
}

QTreeWidgetItem* ProjectTree::add_heading(const QString& text) {
    auto* heading = new QTreeWidgetItem(this, {text});
    QFont bold = font();
    bold.setBold(true);
    heading->setFont(0, bold);
    heading->setSizeHint(0, {0, fontMetrics().height() + 14});
    heading->setFlags(Qt::ItemIsEnabled);
    return heading;
}

void ProjectTree::add_owner(QTreeWidgetItem* parent, const Owner& owner) {
    auto* item = new QTreeWidgetItem(parent, {title_of(owner)});
    item->setSizeHint(0, {0, fontMetrics().height() + 7});
    owners_[item] = owner;
}

void ProjectTree::rebuild() {
    const QSignalBlocker blocker(this);
    const int scrolled = verticalScrollBar()->value();
    owners_.clear();
    headings_.clear();
    clear();
    using enum Section;
    for (const Section section : {coupled, atomic, message, enumeration, experiment}) {
        QTreeWidgetItem* heading = add_heading(look_of(section).many);
        headings_[heading] = section;
        for (const std::string_view name : names_in_section(document_.project(), section))
            add_owner(heading, {section, std::string(name)});
    }
    add_owner(add_heading(tr("File")), shared_code);
    for (const ModelFile& library : document_.workspace().libraries) {
        if (library.built_in) continue;
        QTreeWidgetItem* heading = add_heading(qstr(library.path.filename().string()));
        for (const Section section : {coupled, atomic, message, enumeration})
            for (const std::string_view name : names_in_section(library.project, section))
                add_owner(heading, {section, std::string(name)});
    }
    expandAll();
    mark();
    verticalScrollBar()->setValue(scrolled);
    if (selected_) select(*selected_);
}

std::optional<Owner> ProjectTree::owner_at(const QTreeWidgetItem* item) const {
    const auto found = owners_.find(item);
    return found == owners_.end() ? std::nullopt : std::optional(found->second);
}

void ProjectTree::select(const Owner& owner) {
    selected_ = owner;
    const QSignalBlocker blocker(this);
    QTreeWidgetItemIterator item(this);
    while (*item && owner_at(*item) != selected_) ++item;
    setCurrentItem(*item);
}

void ProjectTree::set_diagnostics(const Diagnostics& diagnostics) {
    faulty_.clear();
    for (const Diagnostic& diagnostic : diagnostics)
        if (diagnostic.severity == Severity::error) faulty_.insert({diagnostic.place.section, diagnostic.place.owner});
    mark();
}

void ProjectTree::mark() {
    for (QTreeWidgetItemIterator item(this); *item; ++item)
        if (const std::optional<Owner> owner = owner_at(*item))
            (*item)->setIcon(0, icon(faulty_.contains(*owner) ? "error" : look_of(owner->section).icon));
}

void ProjectTree::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QTreeWidget::drawRow(painter, option, index);
    if (headings_.contains(itemFromIndex(index)))
        icon("add").paint(painter, {viewport()->width() - plus_width + 5, option.rect.center().y() - 7, 16, 16});
}

void ProjectTree::mousePressEvent(QMouseEvent* event) {
    const QTreeWidgetItem* item = itemAt(event->pos());
    if (owner_at(item)) return QTreeWidget::mousePressEvent(event);
    if (headings_.contains(item) && event->button() == Qt::LeftButton &&
        event->pos().x() >= viewport()->width() - plus_width)
        emit new_requested(headings_.at(item), event->globalPosition().toPoint());
}

bool ProjectTree::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QTreeWidget::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QTreeWidgetItem* item = itemAt(help->pos());
    QString text;
    if (const std::optional<Owner> owner = owner_at(item)) {
        const std::string* doc = text_of(document_.workspace(), *owner, "doc");
        text = doc && !doc->empty() ? qstr(*doc) : look_of(owner->section).one;
    } else if (headings_.contains(item)) {
        text = tr("Click + for a new %1").arg(look_of(headings_.at(item)).one.toLower());
    }
    QToolTip::showText(help->globalPos(), plain_tooltip(text), viewport());
    return true;
}

}  // namespace studio
