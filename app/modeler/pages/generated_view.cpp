#include "app/modeler/pages/generated_view.hpp"

#include <QTabBar>
#include <QVBoxLayout>

#include "app/common/text.hpp"
#include "app/modeler/code/code_editor.hpp"
#include "app/modeler/document/document.hpp"

namespace studio {

GeneratedView::GeneratedView(Document& document) : document_(document), files_(new QTabBar), text_(new CodeEditor) {
    files_->setExpanding(false);
    files_->setDocumentMode(true);
    files_->setShape(QTabBar::RoundedSouth);
    text_->setObjectName("generated");
    text_->setReadOnly(true);
    // Wrapping would lay out each of a large diagram's thousands of lines.
    text_->setWrapMode(CodeEditor::WrapNone);
    text_->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    text_->setScrollWidth(1);
    text_->setScrollWidthTracking(true);
    generator_.setMaxThreadCount(1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(text_);
    layout->addWidget(files_);
    connect(files_, &QTabBar::currentChanged, this, &GeneratedView::show_text);
    connect(&document, &Document::changed, this, &GeneratedView::generate, Qt::QueuedConnection);
}

void GeneratedView::show_class(const std::string& name) {
    if (std::exchange(class_name_, name) != name) text_->set_code({});
    generate();
}

void GeneratedView::showEvent(QShowEvent* /*event*/) { generate(); }

void GeneratedView::generate() {
    const int request = ++request_;
    if (!isVisible() || !document_.workspace().find_class(class_name_)) return;
    generator_.clear();
    generator_.start(
        [this, request, name = class_name_, workspace = std::make_shared<const Workspace>(document_.workspace())] {
            const auto show = [this, request, sources = class_sources(*workspace, name)] {
                if (request == request_) show_sources(sources);
            };
            QMetaObject::invokeMethod(this, show, Qt::QueuedConnection);
        });
}

void GeneratedView::show_sources(std::vector<SourceFile> sources) {
    sources_ = std::move(sources);
    // The source file, which has the user's code, comes before its header.
    std::stable_partition(sources_.begin(), sources_.end(), std::mem_fn(&SourceFile::is_unit));
    const QSignalBlocker blocker(files_);
    while (files_->count() > std::ssize(sources_)) files_->removeTab(0);
    while (files_->count() < std::ssize(sources_)) files_->addTab({});
    for (int i = 0; i < files_->count(); ++i) files_->setTabText(i, plain_label(qstr(sources_[i].name)));
    show_text();
}

void GeneratedView::show_text() {
    const QString text = sources_.empty() ? QString() : qstr(sources_[files_->currentIndex()].text);
    if (text != text_->text()) text_->setText(text);
}

}  // namespace studio
