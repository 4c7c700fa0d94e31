#include "app/modeler/pages/editor_page.hpp"

#include <QScrollArea>
#include <QVBoxLayout>

#include "app/common/widgets.hpp"

namespace studio {

void lay_out_column(EditorPage& page, const QList<QWidget*>& widgets) {
    auto* content = new QWidget;
    content->setMaximumWidth(page.fontMetrics().height() * 64);
    auto* column = new QVBoxLayout(content);
    column->setSpacing(12);
    for (QWidget* widget : widgets) column->addWidget(widget);
    column->addStretch();
    auto* layout = new QVBoxLayout(&page);
    layout->setContentsMargins({});
    layout->addWidget(scroll_area(content));
}

}  // namespace studio
