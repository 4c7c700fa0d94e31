#include "tests/support/command.hpp"

#include <QFile>
#include <QJsonDocument>
#include <QProcess>
#include <csignal>
#include <stdexcept>

namespace studio {

QJsonObject Ended::json() const { return QJsonDocument::fromJson(QByteArray::fromStdString(out)).object(); }

QJsonValue Ended::final_value(const std::string& path) const {
    return json().value("final").toObject().value(QString::fromStdString(path));
}

Command::Command(const std::string& program, const Words& arguments, const Words& environment)
    : process_(std::make_unique<QProcess>()) {
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const std::string& entry : environment) {
        const QString text = QString::fromStdString(entry);
        variables.insert(text.section('=', 0, 0), text.section('=', 1));
    }
    process_->setProcessEnvironment(variables);
    QStringList words;
    for (const std::string& argument : arguments) words << QString::fromStdString(argument);
    process_->start(QString::fromStdString(program), words, QIODevice::ReadOnly);
    if (!process_->waitForStarted(-1)) throw std::runtime_error("cannot start " + program);
}

Command::~Command() = default;

void Command::wait_for_message(const std::string& text) {
    process_->setReadChannel(QProcess::StandardError);
    while (err_.find(text) == std::string::npos && process_->waitForReadyRead(-1)) {
        err_ += process_->readAllStandardError().toStdString();
    }
}

void Command::send_signal(int signal) {
    if (process_->state() == QProcess::Running) kill(static_cast<pid_t>(process_->processId()), signal);
}

Ended Command::wait() {
    process_->waitForFinished(-1);
    return {process_->exitStatus() == QProcess::NormalExit ? process_->exitCode() : -1,
            process_->readAllStandardOutput().toStdString(), err_ + process_->readAllStandardError().toStdString()};
}

std::string devs_program() { return DEVS_PROGRAM; }

Ended run_devs(const Words& arguments, const Words& environment) {
    return Command(devs_program(), arguments, environment).wait();
}

std::string source_path(const std::string& relative) { return DEVS_SOURCE_DIR "/" + relative; }

std::string file_text(const std::string& path) {
    QFile file(QString::fromStdString(path));
    if (!file.open(QIODevice::ReadOnly)) throw std::runtime_error("cannot read " + path);
    return file.readAll().toStdString();
}

std::map<std::string, std::string> trajectories(const std::string& csv) {
    std::map<std::string, std::string> found;
    for (const QString& line : QString::fromStdString(csv).split('\n', Qt::SkipEmptyParts).mid(1)) {
        const QStringList cells = line.trimmed().split(',');
        const QString path = cells[1].isEmpty() ? cells[2] : cells[1] + '.' + cells[2];
        found[path.toStdString()] += (cells[0] + ':' + cells[3] + ' ').toStdString();
    }
    return found;
}

std::string ScratchFolder::path(const std::string& name) const {
    return folder_.filePath(QString::fromStdString(name)).toStdString();
}

std::string ScratchFolder::write(const std::string& name, const std::string& text) const {
    QFile file(QString::fromStdString(path(name)));
    if (!file.open(QIODevice::WriteOnly) || file.write(QByteArray::fromStdString(text)) < 0) {
        throw std::runtime_error("cannot write " + name);
    }
    return path(name);
}

}  // namespace studio
