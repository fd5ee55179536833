#include "views/native/function_follower.h"

#include "views/native/code_page.h"
#include "views/native/image_page.h"

#include <QComboBox>

namespace gccai {

FunctionFollower::FunctionFollower(JobRunner& jobs, QComboBox& chooser, CodePage& code,
                                   ImagePage& image)
    : lane_(jobs), chooser_(chooser), page_(code), image_(image) {
    connect(&chooser, &QComboBox::textActivated, this, &FunctionFollower::showFunction);
    connect(&code, &CodePage::lineChosen, this, &FunctionFollower::followCLine);
    connect(&image, &ImagePage::functionChosen, this, [this](const QString& symbol) {
        if (const int index = listing_ ? listing_->functionOf(symbol) : -1; index >= 0) {
            showFunction(chooser_.itemText(index));
        }
    });
}

void FunctionFollower::setCode(std::shared_ptr<const PythonCode> code) {
    code_ = std::move(code);
    listing_.reset();
    lane_.abandon();
    chooser_.clear();
    chooser_.setEnabled(code_ != nullptr);
    if (code_) {
        chooser_.addItems(functionNamesOf(*code_));
        list();
    }
}

void FunctionFollower::showFunction(const QString& name) {
    function_ = name;
    chosen_ = {};
    list();
}

void FunctionFollower::list() {
    if (!code_) {
        return;
    }
    if (chooser_.findText(function_) < 0) {
        function_.clear();
    }
    lane_.start(
        {},
        [code = code_, function = function_](JobContext& job) {
            return listPython(code, function, job);
        },
        [this](const Outcome<PythonListing>& listing) { takeListing(listing); });
}

void FunctionFollower::takeListing(const Outcome<PythonListing>& listing) {
    if (!listing) {
        emit failed(listing.problem().message);
        return;
    }
    listing_ = *listing;
    chooser_.setCurrentIndex(listing->function);
    function_ = chooser_.currentText();
    page_.showBuild(listing->build);
    image_.showBuild(listing->build);
    page_.shadeLines(listing->cLinesOf(chosen_));
    if (chosen_.line == 0) {
        emit lineReached(code_->translation.functions.at(listing->function).origin, true);
    }
}

void FunctionFollower::followLine(python::Origin origin) {
    chosen_ = origin;
    if (!listing_) {
        return;
    }
    const int index = listing_->functionFor(origin);
    function_ = chooser_.itemText(index);
    if (index == listing_->function) {
        lane_.abandon();
        page_.shadeLines(listing_->cLinesOf(origin));
    } else {
        list();
    }
}

/// Inlined code comes from other functions too, so only a click in the C leads to another.
void FunctionFollower::followCLine(int line, bool isInSource) {
    if (!listing_) {
        return;
    }
    chosen_ = listing_->originOf(line);
    emit lineReached(chosen_, false);
    if (const int index = listing_->functionAt(line);
        isInSource && index >= 0 && index != listing_->function) {
        function_ = chooser_.itemText(index);
        list();
    }
}

} // namespace gccai
