// Running `devs` as a user does, for tests and benchmarks.
#pragma once

#include <QJsonObject>
#include <QTemporaryDir>
#include <map>
#include <string>
#include <vector>

class QProcess;

namespace studio {

using Words = std::vector<std::string>;

struct Ended {
    int status = -1;  // -1 after a crash
    std::string out;
    std::string err;

    QJsonObject json() const;
    // From the "final" of --json.
    QJsonValue final_value(const std::string& path) const;
    double final_number(const std::string& path) const { return final_value(path).toDouble(qQNaN()); }
};

// A program that runs in the background until `wait`.
class Command {
public:
    // `environment` has entries NAME=VALUE.
    Command(const std::string& program, const Words& arguments, const Words& environment = {});
    ~Command();

    // Returns once standard error has shown the text, or the program has ended.
    void wait_for_message(const std::string& text);
    void send_signal(int signal);
    Ended wait();

private:
    std::unique_ptr<QProcess> process_;
    std::string err_;
};

std::string devs_program();
Ended run_devs(const Words& arguments, const Words& environment = {});

// A path in the source tree.
std::string source_path(const std::string& relative);
std::string file_text(const std::string& path);

// "time:value " for each row of an unquoted CSV, by "model.variable".
std::map<std::string, std::string> trajectories(const std::string& csv);

class ScratchFolder {
public:
    std::string path(const std::string& name) const;
    // Returns the path.
    std::string write(const std::string& name, const std::string& text) const;

private:
    QTemporaryDir folder_;
};

}  // namespace studio
