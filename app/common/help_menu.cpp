#include "app/common/help_menu.hpp"

#include <QApplication>
#include <QDialog>
#include <QMenu>
#include <QMessageBox>
#include <QTextBrowser>
#include <QTextTable>
#include <QToolBar>
#include <QVBoxLayout>

#include "app/common/icons.hpp"

namespace studio {
namespace {

class ManualBrowser : public QTextBrowser {
public:
    ManualBrowser() { connect(this, &QTextBrowser::sourceChanged, this, &ManualBrowser::loosen_tables); }

private:
    // A screenshot is as wide as a window, and would make the page scroll sideways.
    QVariant loadResource(int type, const QUrl& name) override {
        constexpr double widest_picture = 780;
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource) return resource;
        QImage picture = QImage::fromData(resource.toByteArray());
        if (picture.width() > widest_picture) {
            picture = picture.scaledToWidth(qRound(widest_picture * devicePixelRatioF()), Qt::SmoothTransformation);
            picture.setDevicePixelRatio(devicePixelRatioF());
        }
        return picture;
    }

    // Qt draws Markdown's tables with double lines and no room in the cells.
    void loosen_tables(const QUrl& name) {
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            auto* table = qobject_cast<QTextTable*>(frame);
            if (!table) continue;
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(palette().mid());
            format.setCellPadding(5);
            format.setTopMargin(8);
            format.setBottomMargin(8);
            table->setFormat(format);
        }
        if (name.hasFragment()) scrollToAnchor(name.fragment());
    }
};

void show_manual(QWidget* window) {
    auto* manual = window->findChild<QDialog*>("manual");
    if (!manual) {
        manual = new QDialog(window);
        manual->setObjectName("manual");
        manual->setWindowTitle(QObject::tr("DEVS Studio Manual"));
        auto* browser = new ManualBrowser;
        browser->setOpenExternalLinks(true);
        browser->document()->setDocumentMargin(16);
        browser->setSource(QUrl("qrc:/docs/index.md"));
        auto* layout = new QVBoxLayout(manual);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        auto* bar = new QToolBar;
        bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        QAction* back = bar->addAction(icon("back"), QObject::tr("Back"), browser, &QTextBrowser::backward);
        back->setEnabled(false);
        QObject::connect(browser, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
        bar->addAction(icon("home"), QObject::tr("Contents"), browser, &QTextBrowser::home);
        layout->addWidget(bar);
        layout->addWidget(browser);
        manual->resize(860, 640);
    }
    manual->show();
    manual->raise();
}

}  // namespace

void fill_help_menu(QMenu& menu) {
    QWidget* window = menu.parentWidget()->window();
    menu.addAction(QObject::tr("&Manual"), QKeySequence("F1"), window, [window] { show_manual(window); });
    menu.addAction(QObject::tr("&About DEVS Studio"), window, [window] {
        QMessageBox::about(
            window, QObject::tr("About DEVS Studio"),
            QObject::tr("DEVS Studio %1\n\nDiscrete-event modelling and simulation with the DEVS formalism.\n\n"
                        "This program is free software under the GNU GPL 3. The models that you make are yours.")
                .arg(QApplication::applicationVersion()));
    });
}

}  // namespace studio
