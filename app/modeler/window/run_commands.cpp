#include "app/modeler/window/run_commands.hpp"

#include <QMenu>
#include <QToolBar>
#include <QToolButton>

#include "app/common/actions.hpp"
#include "app/common/icons.hpp"
#include "app/common/text.hpp"
#include "app/common/widgets.hpp"
#include "app/modeler/document/document.hpp"
#include "app/modeler/session/experiments.hpp"
#include "app/modeler/window/editor_area.hpp"
#include "codegen/project/text.hpp"

namespace studio {

RunCommands::RunCommands(Document& document, EditorArea& editors, LiveBuild& build)
    : document_(document),
      editors_(editors),
      build_(build),
      build_action_(make_action(this,
                                {tr("&Build"), "build", {QKeySequence("Ctrl+B")}, tr("Check and compile the project")},
                                [this] { request(false); })),
      chooser_(new ChoiceBox(&editors)) {
    chooser_->setObjectName("experiment_chooser");
    chooser_->setToolTip(tr("The experiment that Simulate runs"));
    chooser_->setPlaceholderText(tr("No experiment yet"));
    chooser_->setMinimumContentsLength(16);
    chooser_->setMaximumWidth(chooser_->fontMetrics().height() * 20);
    connect(chooser_, &QComboBox::textActivated, this, [this](const QString& name) { choose(name.toStdString()); });
    connect(&document, &Document::changed, this, &RunCommands::follow);
    connect(&build, &LiveBuild::finished, this, &RunCommands::built);
    connect(&editors, &EditorArea::shown_changed, this, [this] {
        if (editors_.shown().section == Section::experiment) choose(editors_.shown().name);
    });
}

RunCommands::~RunCommands() = default;

void RunCommands::fill(QMenu& menu) {
    menu.addActions({build_action_});
    QAction* cancel = menu.addAction(tr("&Cancel Build"), &build_, &LiveBuild::cancel);
    connect(&menu, &QMenu::aboutToShow, this,
            [this, cancel] { cancel->setEnabled(build_.state() == LiveBuild::State::building); });
    menu.addSeparator();
    QAction* sanitize = menu.addAction(tr("Build with Sa&nitizers"));
    sanitize->setStatusTip(
        tr("Finds wrong memory accesses and undefined behaviour in your code. The model runs more slowly."));
    sanitize->setCheckable(true);
    connect(sanitize, &QAction::toggled, &build_, &LiveBuild::set_sanitize);
}

void RunCommands::fill(QToolBar& bar) {
    for (QAction* action : {build_action_}) {
        bar.addAction(action);
        static_cast<QToolButton*>(bar.widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    bar.addWidget(chooser_);
}

void RunCommands::follow(const Change& change) {
    if (change.opened) {
        experiment_.clear();
    }
    if (!change.outline) return;
    const auto renamed = change.renamed.find({Section::experiment, experiment_});
    chooser_->clear();
    for (const Experiment& experiment : document_.project().experiments)
        chooser_->addItem(icon("experiment"), qstr(experiment.name));
    if (renamed != change.renamed.end()) experiment_ = renamed->second;
    choose(chooser_->findText(qstr(experiment_)) < 0 ? chooser_->itemText(0).toStdString() : experiment_);
}

void RunCommands::choose(const std::string& experiment) {
    experiment_ = experiment;
    chooser_->setCurrentIndex(chooser_->findText(qstr(experiment)));
}

void RunCommands::request(bool /*simulate*/) {
    commit_open_field();
    build_.build();
}

void RunCommands::built(const Plugin& plugin) {
    if (!plugin) emit build_failed();
}

}  // namespace studio
