#include "app/simulator/panels/sequence_panel.hpp"

#include <QBoxLayout>
#include <QToolButton>

#include "app/common/text.hpp"
#include "app/common/widgets.hpp"
#include "app/simulator/panels/sequence_chart.hpp"

namespace studio {
namespace {

constexpr std::size_t most_lifelines_at_first = 8;
constexpr std::size_t most_of_one_array = 3;

}  // namespace

SequencePanel::SequencePanel(Workbench& bench) : PastPanel(bench, "sequence_panel"), chart_(new SequenceChart) {
    const auto add_tool = [this](const QString& text, const QString& tip, std::function<void()> act) {
        QToolButton* button = tool_button({}, text, this, std::move(act));
        button->setToolTip(tip);
        tools_.addWidget(button);
    };
    add_tool(tr("Add"), tr("Gives the selected component a lifeline"), [this] { set_chosen(bench_.selected(), true); });
    add_tool(tr("Remove"), tr("Takes the selected component's lifeline away"),
             [this] { set_chosen(bench_.selected(), false); });
    add_tool(tr("Look Inside"), tr("Shows the components of the selected coupled model"), [this] {
        const std::string& path = bench_.selected();
        is_users_choice_ = true;
        choose_children_of(bench_.class_of(path).coupled ? path : parent_path(path));
    });
    column_->addWidget(chart_, 1);
    connect(&bench, &Workbench::experiment_replaced, this, [this] { is_users_choice_ = false; });
    connect(&bench, &Workbench::model_changed, this, [this] {
        std::erase_if(chosen_, [this](const std::string& path) { return !bench_.class_of(path); });
        if (!is_users_choice_) choose_children_of({});
    });
    connect(&bench.session(), &DebugSession::halted, this,
            [this](const DebugStatus& status) { chart_->set_present(status.position.step); });
    connect(chart_, &SequenceChart::step_clicked, this, [this](std::uint64_t step) { go_to_step(step); });
    connect(chart_, &SequenceChart::lifeline_clicked, this,
            [this](int index) { bench_.select(chart_->lifelines()[index].toStdString()); });
}

void SequencePanel::set_chosen(const std::string& path, bool chosen) {
    if (path.empty() || chosen == is_chosen(path)) return;
    std::erase(chosen_, path);
    if (chosen) chosen_.push_back(path);
    is_users_choice_ = true;
    start_over();
}

void SequencePanel::choose_children_of(const std::string& path) {
    bench_.session().children(path, 0, most_lifelines_at_first,
                              {this, [this](const Answer<devs::TreePage>& answer) {
                                   chosen_.clear();
                                   const std::size_t of_array =
                                       answer.value.children.size() == 1 ? most_lifelines_at_first : most_of_one_array;
                                   for (const devs::TreeEntry& entry : answer.value.children) {
                                       if (!entry.is_array) chosen_.push_back(entry.path);
                                       for (std::size_t k = 0;
                                            entry.is_array && k < std::min(entry.child_count, of_array); ++k)
                                           chosen_.push_back(entry.path + '[' + std::to_string(k) + ']');
                                   }
                                   start_over();
                               }});
}

void SequencePanel::ask(std::size_t count) {
    QStringList names;
    for (const std::string& path : chosen_) names << qstr(path);
    bench_.session().messages_between(
        chosen_, UINT64_MAX, count, reply<devs::MessageLog>([this, names](auto& answer) {
            chart_->show_log(names, answer.value.entries);
            earlier_->setVisible(answer.value.has_earlier);
            summary_->setText(!answer.error.empty() ? qstr(answer.error)
                              : answer.value.entries.empty() && !answer.value.has_earlier
                                  ? tr("No message has passed between these components yet.")
                                  : tr("Click a message to go to its step."));
        }));
}

}  // namespace studio
