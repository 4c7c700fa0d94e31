#include "tests/gui_support/markup.hpp"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAction>
#include <QGroupBox>
#include <QLabel>
#include <QTabBar>
#include <QTextDocument>
#include <QXmlStreamReader>
#include <stdexcept>

namespace studio::test {
namespace {

class MarkupSearch {
public:
    void visit(const QObject& object) {
        place_ = QString(object.metaObject()->className()) + " " + object.objectName();
        if (const auto* action = qobject_cast<const QAction*>(&object)) {
            mnemonic(action->text());
            // Without a tooltip of its own, an action gives its text.
            if (action->toolTip() != action->iconText()) rich(action->toolTip());
        }
        if (const auto* widget = qobject_cast<const QWidget*>(&object)) rich(widget->toolTip());
        if (const auto* button = qobject_cast<const QAbstractButton*>(&object)) mnemonic(button->text());
        if (const auto* group = qobject_cast<const QGroupBox*>(&object)) mnemonic(group->title());
        if (const auto* label = qobject_cast<const QLabel*>(&object)) {
            if (label->textFormat() != Qt::PlainText) rich(label->text());
            if (label->buddy()) mnemonic(label->text());
        }
        if (const auto* tabs = qobject_cast<const QTabBar*>(&object)) {
            for (int tab = 0; tab < tabs->count(); ++tab) {
                mnemonic(tabs->tabText(tab));
                rich(tabs->tabToolTip(tab));
            }
        }
        if (const auto* view = qobject_cast<const QAbstractItemView*>(&object);
            view && view->isVisible() && view->model())
            items(*view->model(), {});
    }

    QStringList faults;

private:
    void items(const QAbstractItemModel& model, const QModelIndex& parent) {
        constexpr int most_rows = 40;
        const int columns = model.inherits("QAbstractListModel") ? 1 : model.columnCount(parent);
        for (int column = 0; column < columns; ++column)
            rich(model.headerData(column, Qt::Horizontal, Qt::ToolTipRole).toString());
        for (int row = 0; row < std::min(model.rowCount(parent), most_rows); ++row) {
            for (int column = 0; column < columns; ++column)
                rich(model.index(row, column, parent).data(Qt::ToolTipRole).toString());
            if (const QModelIndex first = model.index(row, 0, parent); model.hasChildren(first)) items(model, first);
        }
    }

    // Qt guesses from the first line, so a text that it leaves alone here may be markup with another beginning.
    void rich(const QString& text) {
        if (text.contains("<b>R")) faults << place_ + " takes this for markup: " + text;
        if (text.contains("&lt;b&gt;R") && !Qt::mightBeRichText(text)) faults << place_ + " shows escapes: " + text;
    }

    void mnemonic(const QString& text) {
        if (text.contains("R&D")) faults << place_ + " takes the & for a mnemonic: " + text;
    }

    QString place_;
};

}  // namespace

QStringList markup_faults(const QWidget& window) {
    MarkupSearch search;
    search.visit(window);
    for (const QObject* object : window.findChildren<QObject*>()) search.visit(*object);
    return search.faults;
}

QStringList svg_texts(const QByteArray& svg) {
    QXmlStreamReader xml(svg);
    QStringList texts;
    while (!xml.atEnd())
        if (xml.readNext() == QXmlStreamReader::Characters && !xml.isWhitespace())
            texts << xml.text().trimmed().toString();
    if (xml.hasError()) throw std::runtime_error("bad SVG: " + xml.errorString().toStdString());
    return texts;
}

}  // namespace studio::test
