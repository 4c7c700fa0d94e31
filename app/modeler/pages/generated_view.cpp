#include "app/modeler/pages/generated_view.hpp"

#include <QTabBar>
#include <QVBoxLayout>

#include "app/common/text.hpp"
#include "app/modeler/code/code_editor.hpp"
#include "app/modeler/document/document.hpp"
#include "codegen/generate/sources.hpp"

namespace studio {

GeneratedView::GeneratedView(Document& document) : document_(document), files_(new QTabBar), text_(new CodeEditor) {
    files_->setExpanding(false);
    files_->setDocumentMode(true);
    files_->setShape(QTabBar::RoundedSouth);
    text_->setObjectName("generated");
    text_->setReadOnly(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(text_);
    layout->addWidget(files_);
    connect(files_, &QTabBar::currentChanged, this, &GeneratedView::refresh);
    connect(&document, &Document::changed, this, &GeneratedView::refresh, Qt::QueuedConnection);
}

void GeneratedView::show_class(const std::string& name) {
    class_name_ = name;
    refresh();
}

void GeneratedView::showEvent(QShowEvent* /*event*/) { refresh(); }

void GeneratedView::refresh() {
    if (!isVisible() || !document_.workspace().find_class(class_name_)) return;
    std::vector<SourceFile> sources = class_sources(document_.workspace(), class_name_);
    // The source file, which has the user's code, comes before its header.
    std::stable_partition(sources.begin(), sources.end(),
                          [](const SourceFile& file) { return file.name.ends_with(".cpp"); });
    const QSignalBlocker blocker(files_);
    while (files_->count() > std::ssize(sources)) files_->removeTab(0);
    while (files_->count() < std::ssize(sources)) files_->addTab({});
    for (int i = 0; i < files_->count(); ++i) files_->setTabText(i, plain_label(qstr(sources[i].name)));
    text_->set_code(sources.empty() ? "" : sources[files_->currentIndex()].text);
    if (!text_->hasFocus()) text_->select({});
}

}  // namespace studio
